/** A page of the docs, as HTML. */
declare module "guide:*" {
  const text: { title: string; introduction: string; sections: { heading: string; html: string }[] };
  export default text;
}
