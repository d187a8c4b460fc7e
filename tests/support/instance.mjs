// The module's memory is private, so it is caught on its way out of the engine. Import this before `init()`.

export const instance = { exports: undefined };

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  instance.exports = made.exports;
  return made;
};
