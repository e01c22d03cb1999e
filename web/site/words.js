// What the page says while the program is not there to say it.

const ENGLISH = {
  loading: "Loading…",
  noWebGl: "Coverline draws with WebGL, which this browser lacks or has switched off. Switch it on, or try another browser.",
  notLoaded: "Coverline could not be loaded. Check the connection, and load the page again.",
  stopped: "Coverline has stopped. Load the page again: your work is stored.",
};

/** @type {Record<string, typeof ENGLISH>} */
const LANGUAGES = {
  en: ENGLISH,
  pl: {
    loading: "Wczytywanie…",
    noWebGl: "Coverline rysuje za pomocą WebGL, którego ta przeglądarka nie ma lub ma go wyłączonego. Włącz go albo użyj innej przeglądarki.",
    notLoaded: "Nie udało się wczytać programu Coverline. Sprawdź połączenie i wczytaj stronę ponownie.",
    stopped: "Coverline przestał działać. Wczytaj stronę ponownie: Twoja praca jest zapisana.",
  },
  nl: {
    loading: "Bezig met laden…",
    noWebGl: "Coverline tekent met WebGL, en dat ontbreekt in deze browser of staat uit. Zet het aan, of probeer een andere browser.",
    notLoaded: "Coverline kon niet worden geladen. Controleer de verbinding en laad de pagina opnieuw.",
    stopped: "Coverline is gestopt. Laad de pagina opnieuw: je werk is bewaard.",
  },
};

export const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) ?? "en";
export const words = LANGUAGES[language];
