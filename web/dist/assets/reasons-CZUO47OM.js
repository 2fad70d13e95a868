/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-LUTHYYBT.js";import"./chunk-S6XNWB76.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
