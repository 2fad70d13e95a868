/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-WAXWPK45.js";import"./chunk-QZ5RBANB.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
