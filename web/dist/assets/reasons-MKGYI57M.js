/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-NTR42TJN.js";import"./chunk-SRAFTVDT.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
