/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-3FRYP7TS.js";import"./chunk-XZ45S2YS.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
