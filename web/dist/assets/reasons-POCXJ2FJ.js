/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-64ILK6XN.js";import"./chunk-VS4JPAJO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
