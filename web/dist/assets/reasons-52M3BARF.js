/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-3BHMZ5BY.js";import"./chunk-KUEEXJJ6.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
