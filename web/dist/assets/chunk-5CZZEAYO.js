/*! Bundled libraries and their licences: /notices.txt */
import{H as l}from"./chunk-S6XNWB76.js";import{v as o}from"./chunk-RBGIQCBZ.js";var n=["localhost","127.0.0.1","[::1]"];function c(){return n.includes(location.hostname)?o("p",{class:"note",children:l.localLinkOnly}):null}export{c as a};
