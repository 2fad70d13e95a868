/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-HB4CU4IX.js";import"./chunk-2TEU7RYY.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
