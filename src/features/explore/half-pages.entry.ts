const halfPages = [...document.querySelectorAll('.half-page')];

/** An id that names no half-page leaves them all to print. */
function chooseForPaper(id?: string): void {
  const chosen = halfPages.find((one) => one.id === id);
  for (const one of halfPages) one.classList.toggle('no-print', one !== (chosen ?? one));
}

// The browser's own Print gives the half-page that the address names.
const followAddress = (): void => chooseForPaper(location.hash.slice(1));
followAddress();
addEventListener('hashchange', followAddress);

// Without a script the buttons could do nothing, so they start hidden.
for (const button of document.querySelectorAll<HTMLElement>('[data-print]')) {
  button.hidden = false;
  button.addEventListener('click', () => {
    chooseForPaper(button.dataset.print);
    window.print();
  });
}
