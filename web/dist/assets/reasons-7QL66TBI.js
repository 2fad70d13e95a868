/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-N2WLSTFJ.js";import"./chunk-RDZ5XRWV.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
