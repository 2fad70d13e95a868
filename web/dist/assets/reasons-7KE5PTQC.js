/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-Z5H5C72B.js";import"./chunk-O3P6J5IX.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
