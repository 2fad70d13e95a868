/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-5GU5C7W3.js";import"./chunk-357RCRUR.js";import"./chunk-5WMLQ6JL.js";import"./chunk-T7TDRXLO.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
