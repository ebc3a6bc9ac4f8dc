declare module 'virtual:toolchains' {
  const manifest: import('./toolchain.ts').Manifest;
  export default manifest;
}
