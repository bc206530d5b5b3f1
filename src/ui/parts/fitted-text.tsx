import "./fitted-text.css";

/** The widths of the heading faces' characters in ems, a little over their average. */
const [LETTER_WIDTH, HAN_WIDTH] = [0.45, 1.05];

/** One line that fills the width it is given, in smaller type if it is long. */
export function FittedText({ text }: { text: string }) {
  const han = text.match(/\p{sc=Han}/gu)?.length ?? 0;
  const ems = han * HAN_WIDTH + (text.length - han) * LETTER_WIDTH;
  return (
    <span class="fitted-text">
      <bdi style={{ "--ems": ems }}>{text}</bdi>
    </span>
  );
}
