/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-GYDTQTW4.js";import"./chunk-INHKYXUL.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
