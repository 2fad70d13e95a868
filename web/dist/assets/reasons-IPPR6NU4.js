/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-YVCCJIKC.js";import"./chunk-E62CDLJW.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
