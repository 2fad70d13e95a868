/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-XWT4M5YD.js";import"./chunk-QSS6ARND.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
