/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-OSUPJG7L.js";import"./chunk-QSS6ARND.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
