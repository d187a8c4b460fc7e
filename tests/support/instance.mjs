// A module's memory is private, so it is caught on its way out of the engine. Import this before `init()`.

export const instances = [];

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  instances.push(made);
  return made;
};
