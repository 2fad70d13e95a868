/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-QAMJI75B.js";import"./chunk-ET4LZBMA.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
