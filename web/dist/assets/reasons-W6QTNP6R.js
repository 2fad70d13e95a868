/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-FR75OHIJ.js";import"./chunk-2OKPTSMY.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
