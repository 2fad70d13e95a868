/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-V3NIA7BQ.js";import"./chunk-OP6RRSMK.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
