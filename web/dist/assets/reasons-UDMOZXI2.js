/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-HY4E5QCN.js";import"./chunk-DEMMF5QD.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
