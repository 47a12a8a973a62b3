/** Makes the address of the tab's icon absolute. A browser reads it anew whenever the page's own address changes. */
const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
icon?.setAttribute("href", icon.href);

export {};
