/** Made by tools/offline.js. */
declare module "virtual:site-files" {
  const files: {
    /** The script that this version's page names. */
    entry: string;
    all: { url: string; revision: string | null; integrity?: string }[];
  };
  export default files;
}
