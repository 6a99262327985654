/** Runs in the page. It names every text that is cut off, leaves its box, or lies on another. */
export function findTextFaults() {
  const faults = [];
  const placed = [];
  const layer = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent: text } = walker.currentNode;
    // The engine's line of moves is meant to trail off.
    if (!text.trim() || !element.checkVisibility() || element.closest('.for-readers, .analysis button span'))
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const rect of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = {
        left: rect.left,
        right: rect.right,
        top: rect.top + rect.height / 5,
        bottom: rect.bottom - rect.height / 5,
      };
      let isInScroller = false;
      for (let around = element; around; around = around.parentElement) {
        const style = getComputedStyle(around);
        const edge = around.getBoundingClientRect();
        const scrolls = style.overflowY === 'auto';
        if (
          style.overflowY === 'visible' &&
          !around.matches('button, .panel, .card, header, footer, li, .task')
        )
          continue;
        const leavesSideways = box.left < edge.left - 1 || box.right > edge.right + 1;
        const leavesUpOrDown = box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
        if (leavesSideways || (leavesUpOrDown && !scrolls && !isInScroller))
          faults.push(`"${text}" leaves ${around.localName}.${around.className}`);
        if (scrolls)
          Object.assign(box, { top: Math.max(box.top, edge.top), bottom: Math.min(box.bottom, edge.bottom) });
        isInScroller ||= scrolls;
      }
      for (const other of placed) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) faults.push(`"${text}" lies on "${other.text}"`);
      }
      placed.push({ box, text });
    }
  }
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const select of layer.querySelectorAll('select')) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(select);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { text } = select.selectedOptions[0];
    if (ruler.measureText(text).width > select.clientWidth - 2 * parseFloat(fontSize))
      faults.push(`"${text}" leaves its list`);
  }
  return faults;
}
