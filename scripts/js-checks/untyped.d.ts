// The scripts that page.json excludes by name have no types. Its `noResolve` keeps tsc from reading
// them, and this makes all that they export `any`. ESLint checks that each import exists.
declare module "*.js";
