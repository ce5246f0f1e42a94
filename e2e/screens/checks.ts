// What a machine can tell about a screen. Each function runs in the page, and so stands alone.

/** Sideways scroll, a game that needs scrolling, and text that is cut off, spills out of its box or lies on other text. */
export function layoutFaults() {
  const SLACK = 1.5;
  const faults = new Set<string>();
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.add(`scrolls ${scrollWidth - innerWidth} px sideways`);

  // The remote, a duel's lobby and its table, and the end of a puzzle are for reading, and the big screen is not for phones.
  const isGame = document.querySelector(".stage:not(.big, .remote, :has(.summary, .link-box, #by-puzzle))");
  const isOnWall = document.querySelector(".stage.big") && innerWidth > 1000;
  if ((isGame || isOnWall) && scrollHeight > innerHeight) faults.add(`is ${scrollHeight - innerHeight} px too tall`);

  const isUnseen = (element: Element) =>
    !!element && (getComputedStyle(element).clipPath === "inset(50%)" || isUnseen(element.parentElement));
  const lines = [];
  const walker = document.createTreeWalker(document.querySelector(":modal") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const { parentElement: parent, textContent } = node;
    if (!textContent.trim() || !parent.checkVisibility({ visibilityProperty: true }) || isUnseen(parent)) continue;
    const range = new Range();
    range.selectNode(node);
    const text = `“${textContent.trim().slice(0, 16)}”`;
    // A font's box is taller than its letters.
    for (const { left, right, top, bottom, width, height } of range.getClientRects())
      if (width) lines.push({ node, parent, text, left, right, top: top + height / 4, bottom: bottom - height / 4 });
  }

  for (const line of lines) {
    for (let box = line.parent; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const clips = style.overflowX !== "visible" && !box.matches("svg");
      const scrollsDown = style.overflowY === "auto";
      const isDrawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.borderLeftWidth !== "0px";
      if (!clips && !isDrawn && box !== document.body) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // An ellipsis, a fade and a strip that scrolls each show that there is more.
      const showsMore = style.textOverflow === "ellipsis" || style.maskImage !== "none" || box.matches(".strip");
      if (clips && showsMore) {
        [line.left, line.right] = [Math.max(line.left, left), Math.min(line.right, right)];
        [line.top, line.bottom] = [Math.max(line.top, top), Math.min(line.bottom, bottom)];
        break;
      }
      const below = scrollsDown ? 0 : line.bottom - bottom;
      if (Math.max(left - line.left, line.right - right, top - line.top, below) > SLACK) {
        faults.add(`${line.text} ${clips ? "is cut off by" : "spills out of"} ${box.localName}.${box.classList}`);
        break;
      }
      if (["fixed", "absolute"].includes(style.position)) break;
    }
  }

  const laidOut = lines.filter(
    ({ parent }) => !parent.closest(".toast, .claim, .undo, .menu form, .stage > .notice, .room > .large"),
  );
  for (const [index, one] of laidOut.entries())
    for (const other of laidOut.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && Math.min(across, down) > SLACK) faults.add(`${one.text} lies on ${other.text}`);
    }
  return [...faults];
}

/** Texts and labels that have Latin words, apart from questions and other text that states its own language. */
export function englishLeft() {
  const NAMES =
    /Hotseat|Android|Excel|CSV|JSON|JavaScript|GIFT?|PNG|JPEG|WebP|XML|Moodle|Kahoot|Quizizz|Aiken|OpenDocument|xlsx|API|MB|QR|Wi.Fi|WebSocket|Enter|Esc|Backspace|GNU General Public License/g;
  const TYPED = /English|\b[IVX]+\b|https?:\S+|hotseat\.test|hotseat admin \S+|--[a-z-]+|#[\dA-F]{6}/g;
  const own = [...document.body.querySelectorAll("*")].filter((element) => !element.closest("body [lang]"));
  const texts = own.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "title", "placeholder", "alt", "data-hint"].map((name) => element.getAttribute(name) ?? ""),
  ]);
  const isEnglish = (text) => /[a-z]{2}/i.test(text.replace(TYPED, "").replace(NAMES, ""));
  return [...new Set([document.title, ...texts])].filter(isEnglish);
}
