/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-4FFFYLUE.js";import"./chunk-EGOF3ESD.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
