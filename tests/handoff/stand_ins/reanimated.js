// A module hook that lets Reanimated's own easings, springs and timings load in Node, without React Native.
const UTILITIES = `
  export const defineAnimation = (start, make) => make();
  export const getReduceMotionForAnimation = () => false;
  export const assertEasingIsWorklet = () => {};
  export const logger = { warn(message) { throw new Error(message); } };`;

export function resolve(specifier, context, next) {
  if (specifier === "react-native-reanimated") {
    return next(new URL("../node_modules/react-native-reanimated/lib/module/Easing.js", import.meta.url).href, context);
  }
  if (context.parentURL?.includes("react-native-reanimated") && /\/(util|common\/index\.js)$/.test(specifier)) {
    return { url: `data:text/javascript,${encodeURIComponent(UTILITIES)}`, shortCircuit: true };
  }
  return next(specifier, context);
}
