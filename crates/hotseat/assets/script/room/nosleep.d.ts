declare module "nosleep.js/src/media.js" {
  /** One short video in two formats, as `data:` URLs. */
  const clips: { mp4: string; webm: string };
  export default clips;
}
