/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-T4WIBMVP.js";import"./chunk-KU3K6NCX.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
