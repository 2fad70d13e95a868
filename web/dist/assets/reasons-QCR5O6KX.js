/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-7V7JJJM5.js";import"./chunk-MHBVAZXB.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
