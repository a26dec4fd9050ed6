/**
 * Runs the scripts that wait in a template, since `import()` is refused on file://. It tells whether
 * all arrived, and can be asked again for those that did not.
 */
export async function runLaterScripts(id: string): Promise<boolean> {
  const template = document.getElementById(id) as HTMLTemplateElement | null;
  for (const tag of template?.content.querySelectorAll('script') ?? []) {
    const script = document.importNode(tag);
    const { type } = await new Promise<Event>((settle) => {
      for (const outcome of ['load', 'error']) script.addEventListener(outcome, settle);
      document.head.append(script);
    });
    if (type === 'error') return false;
    tag.remove();
  }
  return true;
}
