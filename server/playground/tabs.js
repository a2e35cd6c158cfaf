// Tab lists, as the ARIA pattern has them: one tab stop, and the arrow keys move between the tabs.

/** @param {HTMLElement} list */
const tabsOf = (list) => /** @type {HTMLElement[]} */ ([...list.querySelectorAll('[role=tab]:not([hidden])')]);

/**
 * @param {HTMLElement} list Holds tabs, each with a `data-tab` name.
 * @param {(name: string) => void} choose
 */
export function listenToTabs(list, choose) {
  list.addEventListener('click', ({ target }) => {
    const name = tabsOf(list).find((tab) => tab.contains(/** @type {Node} */ (target)))?.dataset.tab;
    if (name) choose(name);
  });
  list.addEventListener('keydown', (event) => {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    const tabs = tabsOf(list);
    const index = (tabs.findIndex((tab) => tab === event.target) + offset) % tabs.length;
    tabs.at(index)?.click();
    tabsOf(list).at(index)?.focus();
  });
}

/**
 * @param {HTMLElement} list
 * @param {string} name
 */
export function selectTab(list, name) {
  for (const tab of tabsOf(list)) {
    const selected = tab.dataset.tab === name;
    tab.ariaSelected = String(selected);
    tab.tabIndex = selected ? 0 : -1;
  }
}
