/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-Z3OSRRQY.js";import"./chunk-5PE3CJO6.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
