/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-6N42CIJ7.js";import"./chunk-X7753W33.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
