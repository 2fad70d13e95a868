/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-P6VHMCSN.js";import"./chunk-PRLP7YMV.js";import"./chunk-X6Z6X2PF.js";import"./chunk-DKZ4552K.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
