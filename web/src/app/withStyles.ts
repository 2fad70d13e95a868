let loading: Promise<unknown> | undefined;

/** Waits for a page's script and for `on-demand.css`, so that the page is never drawn without its styles. */
export async function withStyles<T>(script: Promise<T>): Promise<T> {
  loading ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = document.querySelector<HTMLMetaElement>('meta[name="on-demand-styles"]')?.content ?? "";
    link.onload = resolve;
    link.onerror = (error) => {
      loading = undefined;
      link.remove();
      reject(error);
    };
    document.head.append(link);
  });
  const [loaded] = await Promise.all([script, loading]);
  return loaded;
}
