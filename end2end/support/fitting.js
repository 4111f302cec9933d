// Finds text that has no room.

/** Each text on the screen that is cut off, that leaves its box or the window, or whose word is broken in two, and each button that leaves its card. */
export function misfits(page, { wordsMayBreak }) {
  return page.evaluate((wordsMayBreak) => {
    const SLACK = 1.5;
    const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    const boxOf = (node, start = 0, end = node.length) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      return range;
    };
    const leavesSideways = (text, box) => text.left < box.left - SLACK || text.right > box.right + SLACK;
    // A line's box is taller than its letters.
    const leavesUpright = (text, box, size) => text.top < box.top - size / 3 || text.bottom > box.bottom + size / 3;

    function fault(node) {
      const [text, size] = [boxOf(node).getBoundingClientRect(), parseFloat(getComputedStyle(node.parentElement).fontSize)];
      if (leavesSideways(text, { left: 0, right: innerWidth })) return "leaves the window";
      let scrolls = false;
      for (let element = node.parentElement; element !== document.body; element = element.parentElement) {
        const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
        if (["inline", "contents"].includes(style.display)) continue;
        scrolls ||= style.overflowY === "auto";
        if (leavesSideways(text, box) || (!scrolls && leavesUpright(text, box, size))) return `leaves its ${element.localName}.${element.className}`;
        if (style.position === "fixed") break;
      }
      const isBroken = (word) => boxOf(node, word.index, word.index + word[0].length).getClientRects().length > 1;
      const mayBreak = wordsMayBreak || node.data.includes("http");
      return !mayBreak && [...node.data.matchAll(/\p{L}+/gu)].some(isBroken) ? "is broken within a word" : null;
    }

    // Left out: what is only spoken, what a board or a chart draws, and the names and lists that are meant to run out of sight.
    const unseen = ".spoken, .only-icon, .notices, .playing-as, svg, .chart-plot, .swap-times, .zoomable, .words-tile, .words-recent, .saved-games.cut";
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const isShown = node.data.trim() && node.parentElement.checkVisibility({ visibilityProperty: true }) && !node.parentElement.closest(unseen);
      const found = isShown && boxOf(node).getBoundingClientRect().width > 0 && fault(node);
      if (found) faults.push(`"${node.data.slice(0, 50)}" ${found}`);
    }
    // A long label may fit itself, and push its neighbour out.
    for (const button of document.querySelectorAll(".button")) {
      const card = button.closest(".home-card, .panel, dialog");
      const isOut = card && button.checkVisibility() && leavesSideways(button.getBoundingClientRect(), card.getBoundingClientRect());
      if (isOut) faults.push(`the button "${button.textContent}" leaves its card`);
    }
    return faults;
  }, wordsMayBreak);
}
