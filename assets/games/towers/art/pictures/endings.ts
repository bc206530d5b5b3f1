/** The banners that end the acts: the fallen boss under a white flag, and the next land beyond. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import { isDash } from "./kingdom/terrain.ts";
