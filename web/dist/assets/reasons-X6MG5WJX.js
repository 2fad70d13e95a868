/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-MRVLIFGY.js";import"./chunk-P6WOYZYH.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
