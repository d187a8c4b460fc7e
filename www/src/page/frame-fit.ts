// A lab in an iframe, with no scroll bar of its own and no dead space.

/** A host's listener may be added only once the frame has loaded, so it is told again this much later, in milliseconds. */
const REMINDER = 100;
/** The most that a figure grows to fill a frame, in pixels. */
const MOST_STRETCH = 700;

/** Asks the host for the lab's own height. If the frame stays as it is, the figure takes up the difference. */
export function fitFrame(main: HTMLElement): void {
  const stretch = (pixels: number): void => main.style.setProperty("--stretch", `${Math.min(pixels, MOST_STRETCH)}px`);
  const fit = (): void => {
    stretch(0);
    // This is the message by which Canvas resizes a frame. The snippet's own handler reads it too.
    parent.postMessage({ subject: "lti.frameResize", height: Math.ceil(main.getBoundingClientRect().height) }, "*");
    const spare = (): number => Math.floor(innerHeight - main.getBoundingClientRect().height);
    const first = spare();
    stretch(first);
    // Beside a taller column of controls, the figure has to catch up before the lab grows.
    stretch(first + spare());
  };
  // Sizes are changed in the next frame, since an observer must not change what it is observing.
  const fitSoon = (): void => void requestAnimationFrame(fit);
  new ResizeObserver(fitSoon).observe(main);
  addEventListener("resize", fitSoon);
  addEventListener("load", () => setTimeout(fit, REMINDER));
}
