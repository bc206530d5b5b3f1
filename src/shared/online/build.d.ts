/** The build's POCKET_ARCADE_RELAY, ending in a slash. Null if the relay is beside the page. */
declare const RELAY_SITE: string | null;
