/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-QSS6ARND.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";
