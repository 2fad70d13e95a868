/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-4PF5MIVE.js";import"./chunk-DKZ4552K.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
