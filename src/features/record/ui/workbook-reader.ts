import type { LoadReader, ReadXlsx } from '../model/class-list/workbook.ts';

declare global {
  interface Window {
    owareReadXlsx?: ReadXlsx;
  }
}

/** By the script tags that wait in the page, since `import()` is refused on file://. */
export const loadReader: LoadReader = async () => {
  const template = document.querySelector<HTMLTemplateElement>('#workbook-reader');
  for (const tag of template?.content.querySelectorAll('script') ?? []) {
    if (window.owareReadXlsx) break;
    const script = document.importNode(tag);
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      document.head.append(script);
    });
  }
  return window.owareReadXlsx;
};
