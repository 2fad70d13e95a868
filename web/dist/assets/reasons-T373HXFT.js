/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-6DLMZE35.js";import"./chunk-OD43J2UZ.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
