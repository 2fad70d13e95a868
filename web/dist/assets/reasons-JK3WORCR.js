/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-N3MNVPRE.js";import"./chunk-BZ4E2DH3.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
