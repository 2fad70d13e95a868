/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-DD3TYE55.js";import"./chunk-5HGA5IBO.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
