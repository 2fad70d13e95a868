/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-XHI7O5MB.js";import"./chunk-ZBL43QZ6.js";import"./chunk-PIUCLKPG.js";import"./chunk-OD43J2UZ.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
