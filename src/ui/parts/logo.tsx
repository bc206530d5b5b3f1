import "./logo.css";
import { language } from "../language.ts";

interface LogoProps {
  src: string;
  title: string;
  /** What the art says, if a language may keep it as its title. */
  lettering?: string;
  width?: number;
  height?: number;
}

/** The art is lettered in English, so any other language has its title beneath. */
export function Logo({ title, lettering, ...picture }: LogoProps) {
  return (
    <span class="logo">
      <img {...picture} alt={title} />
      {language.value !== "en" && title !== lettering && <span aria-hidden="true">{title}</span>}
    </span>
  );
}
